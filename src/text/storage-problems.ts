import type { ArchiveProblem } from '../play/archive.ts';
import { bilingual, type Phrases } from './language.ts';

export const storageProblems = bilingual<Phrases<ArchiveProblem>>(
  {
    'not-a-history': () => 'This file holds no Petak games. Choose a file that Petak exported.',
  },
  {
    'not-a-history': () => 'Berkas ini tidak berisi permainan Petak. Pilih berkas hasil ekspor dari Petak.',
  },
);
