import { expect, it } from 'vitest';
import { looksRude } from './rude-names.ts';

it('finds rude names, however they are disguised', () => {
  const rude = `Fuck you, FUUUCK, f u c k, f.u.c.k, fück, ｆｕｃｋ, fu\u200bck, fuсk, sh1t, Shithead, b1tch, a$$hole, Dickhead,
    Annalise the bitch, Anus, Merde, Putain, Connard, Enculé, Grosse pute, Salope, Bâtard`;
  expect(rude.split(/,\s+/).filter((name) => !looksRude(name))).toEqual([]);
});

it('finds French ones under the same disguises', () => {
  const rude = `m3rde, meeerde, p.u.t.e, puuute, Pute69, filsdepute, FDP, NTM, Nique ta mère, niquetamere, Ta gueule, Trou du cul,
    Enfoiré, Branleur, Suce moi, Pétasse, Conard, c0nnard, Sal0pe, Ducon, groscon, Gros_con, JeanCul, GrosseBite, b1te, Sale PD,
    Bougnoule, Enkulé, Couillon, Va te faire foutre, Zizi, Hitler`;
  expect(rude.split(/,\s+/).filter((name) => !looksRude(name))).toEqual([]);
});

it('lets ordinary names through', () => {
  const ordinary = `Ann, Cassandra, Annalise, Annalena, Hancock, Dickinson, Cummings, Scunthorpe, Hassan, Anusha, Tanushri, Josh It,
    Constance, Conor, Pénélope, Salomé, Titouan, Anaïs, Assia, Assya, Dominique, Véronique, Éloïse, Jean-Baptiste, N’Golo, Fanny,
    Conan, Connor, Salomon, Monique, Hercule, Bitencourt, Pedro, Négrier, Putri, Nazim, Bacon, Lachatte, Garcia, Bordelais,
    György, Ngọc Bích, Rangga, Kikelomo, Merdan, Fu Ming, Μιχαηλίδης, Гаревска, Наташа, محمد, שרה, 李明, さくら, 민준, प्रिया, J. K.`;
  expect(ordinary.split(/,\s+/).filter(looksRude)).toEqual([]);
});
