import { expect } from 'chai';
import { readDealWord, readFolder, readFont } from '../../demo/studio/typed.js';

function reads(read, meanings: Record<string, string | RegExp>) {
  for (const [typed, meaning] of Object.entries(meanings)) {
    it(`${meaning instanceof RegExp ? 'refuses' : 'reads'} “${typed}”`, () => {
      if (meaning instanceof RegExp) expect(read(typed).problem).to.match(meaning);
      else expect(read(typed)).to.deep.equal({ value: meaning });
    });
  }
}

describe('the studio’s folder', () => {
  reads(readFolder, {
    '/': '/',
    '/js': '/js/',
    '/my games/spaß//': '/my%20games/spa%C3%9F/',
    '/js/solitaire-game.classic.js': '/js/',
    'HTTPS://Example.com': 'https://example.com/',
    'https://example.js': 'https://example.js/',
    'https://example.com/js/embed.html': 'https://example.com/js/',
    '//example.com/js': '//example.com/js/',
    '': /Name a folder/,
    js: /Start with \//,
    './js': /Start with \//,
    '../js': /Start with \//,
    'www.example.com/js': /https:\/\//,
    'javascript:alert(1)': /Start with \//,
    'C:\\site\\js': /not on a disk/,
    'file:///site': /not on a disk/,
    '/js?v=2': /no \? or #/,
    'https://': /not a whole web address/,
    '//': /not a whole web address/,
    'https://exa mple.com': /not a whole web address/,
  });
});

describe('the studio’s font', () => {
  reads(readFont, {
    Lato: "'Lato', sans-serif",
    'Lato, sans-serif': "'Lato', sans-serif",
    '“Open Sans” , Serif,': "'Open Sans', serif",
    'font-family: "Source Serif 4", Georgia, serif;': "'Source Serif 4', 'Georgia', serif",
    monospace: 'monospace',
    Café: "'Caf\\e9 ', sans-serif",
    '': /Type a font’s name/,
    '"", ': /Type a font’s name/,
    'https://example.com/css?family=Lato': /not its address/,
    'Lato.woff2': /not its address or file/,
    inherit: /Blend/,
    'var(--font)': /Blend/,
  });
});

describe('the studio’s deal word', () => {
  reads(readDealWord, { Grüße: 'Grüße', '': /Type a word/, 'a\tb': /tab/ });
});
