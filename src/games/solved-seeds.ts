// Made by scripts/solved-seeds.ts. Any change to a list, even to its length, changes daily deals.

/**
 * A list of winnable seeds, packed. Deal number n has the seed n followed by a letter. A block of
 * deals in a row shares one letter, chosen so that the solver wins them all. FreeCell's letters are
 * digits and its numbers start above 0, so that its seeds are numbered deals.
 */
export type SeedList = [blockSize: number, letters: string, firstNumber?: number];

// prettier-ignore
export const SOLVED_SEEDS: Record<string, SeedList> = {
  'threes-company': [6, 'rIrtlatcautntneetaooecnnilaettnroeetlcntsesrasrtneoattiseteranneansnnsilbtodetraroatieeeenienyiiftrsarleenwetneabtntandrsd'],
  'thumb-and-pouch': [487, 'iet'],
  'klondike': [12, 'ceontirtssjneehletoeineeturofssfymdrseordisndlswenclstenlsdnl'],
  'chinaman': [10, 'thmtdmtricnavtaCpotsKnnpagsteenlnosih'],
  'forty-thieves': [1, 'hsftrttnrrrettsetetcrlneeoneioasrillogoadpintuehtisneltnanitmeeccsiitnlidtestenofescttiesnnyrwrnpcsuvhtrornosrsnettnteesvn'],
  'deuces': [3, 'reensntraeinrrsanseentteeteinsesneitinsreeeeotnerastienesnheeeptuioeihtensleetttcsrenecrietsttnlietettenetttestseeoahirrst'],
  'klondike-draw-three': [3, 'naceeeeneetrtotetsetezuaerrnseseetsrtretrannettesietereeelsnssnrstoiestteenteyrtsettslerpntteeieteytrsreoesieegrlptnntrien'],
  'freecell': [61, '031011', 1000],
  'spider-one-suit': [61, 'eeeeen'],
  'spider-two-suits': [6, 'toleteruefocnreenteoetsnneilstosytaaseissslsisarnsnetpilutlet'],
  'spider': [1, 'etteteecettnserereeeeteeteententeensinteeteentonseeteeteeiteersetteenreenetesteseetnneeeeniteeettennrseteetrateieeettuttritneeeenteecetnenteneaencertseaeroieeeieatnntseeattnnesneeteeeetsnrteeetetrsrtrtnesnnrsetetsertteteneeeeerteeatierettieraeereeeisttternrnnonetneeeneteiteosneeeeteeennsoeeneetsesrenesoenteeeteteeettitiretneeieeisieeneetssrtdesreenrnnetientetdeete'],
  'klondike-vegas': [4, 'ageeeiessotermtsmsngmsceinotrmihnetspatelaeokcaisnanineprejncotsdbdeteaerqrnmrhleeoefrncaitc'],
};
