import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { strFromU8, unzipSync } from 'fflate';
import { CLASSIC_FILES } from '../../scripts/vite/files.js';
import { SolitaireGame } from '../../src/element.js';

// `npm run test:wordpress` runs the plugin; this checks what it is packed with.

const zip = unzipSync(readFileSync('dist/solitaire-game-wordpress.zip'));
const textOf = (file: string) => strFromU8(zip[`solitaire-game/${file}`]);

describe('the WordPress plugin’s zip', () => {
  it('has the built scripts, and the package’s version', () => {
    for (const file of CLASSIC_FILES) {
      expect(textOf(file) === readFileSync(`dist/${file}`, 'utf8'), file).to.equal(true);
    }
    const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
    expect(textOf('solitaire-game.php')).to.include(`* Version: ${version}\n`);
  });

  it('knows every attribute, and which are switches', () => {
    const { attributes } = JSON.parse(textOf('block.json'));
    expect(attributes).to.have.all.keys(...SolitaireGame.observedAttributes, 'lang');
    expect([attributes['four-color'].type, attributes.daily.type, attributes.seed.type]).to.eql([
      'boolean',
      'boolean',
      'string',
    ]);
  });
});
