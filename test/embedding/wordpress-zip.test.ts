import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { strFromU8, unzipSync } from 'fflate';
import { lazyFiles } from '../../scripts/vite/files.js';
import { SolitaireGame } from '../../src/element.js';

// `npm run test:wordpress` runs the plugin; this checks what it is packed with.

const zip = unzipSync(readFileSync('dist/solitaire-game-wordpress.zip'));
const textOf = (file: string) => strFromU8(zip[`solitaire-game/${file}`]);

describe('the WordPress plugin’s zip', () => {
  it('has the built scripts, and the package’s version', () => {
    for (const file of lazyFiles()) {
      const packed = textOf(file.replace('game.js', 'game.min.js'));
      expect(packed === readFileSync(`dist/${file}`, 'utf8'), file).to.equal(true);
    }
    const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
    expect(textOf('solitaire-game.php')).to.include(`* Version: ${version}\n`);
  });

  it('names every script so that caching plugins do not minify it again', () => {
    const scripts = Object.keys(zip).filter((file) => file.endsWith('.js'));
    expect(scripts.filter((file) => !file.endsWith('.min.js'))).to.eql([]);
    expect(scripts).to.include('solitaire-game/editor.min.js');
  });

  it('knows every attribute, and which are switches', () => {
    const { attributes } = JSON.parse(textOf('block.json'));
    expect(attributes).to.include.all.keys(...SolitaireGame.observedAttributes, 'lang');
    expect(attributes['card-back'].property).to.equal('--solitaire-card-back');
    expect([attributes['four-color'].type, attributes.daily.type, attributes.seed.type]).to.eql([
      'boolean',
      'boolean',
      'string',
    ]);
  });
});
