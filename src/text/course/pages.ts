import { type Cell, cellAt, cellIndex, neighbours } from '../../core/grid.ts';
import { parseExample } from '../../games/mines/cells.ts';
import { FIRST_BOARD } from '../../games/mines/course/exercise.ts';
import type { PageName } from '../../games/mines/course/lessons.ts';
import type { BoardGrade } from '../../games/mines/grades.ts';
import { findPattern, type PatternName } from '../../games/mines/patterns/catalogue.ts';
import type { MinesPosition } from '../../games/mines/position.ts';
import type { ExplanationStep } from '../explanation.ts';
import { bilingual } from '../language.ts';
import { gradeWords } from '../mines/grades.ts';
import { explainPattern, summaryStep } from '../mines/pattern-page.ts';
import { patternIdeas } from '../mines/pattern-words.ts';
import { type Namer, StepWriter } from '../mines/step-writer.ts';

/** A board to look at, and what is said of it a step at a time. */
export interface Page {
  readonly position: MinesPosition;
  readonly steps: readonly ExplanationStep[];
}

const words = bilingual(
  {
    goal: (mines: number) =>
      `${mines} of these covered cells hide a mine. Open a mine and you lose. Open all the other cells and you win.`,
    noLuck:
      'Each cell that you open gives a clue about the mines. In these lessons a wrong move costs nothing: you are shown why, and try again.',
    counts: (one: string, cells: string) =>
      `a number counts the mines in the cells that it touches, corners included. For ${one} those are ${cells}.`,
    one: (one: string, mine: string) =>
      `so ${one} says that exactly one of them is a mine. Here it is ${mine}.`,
    two: (two: string, mines: string) =>
      `${two} touches two mines: ${mines}. One mine counts for every number around it.`,
    zero: 'A cell that touches no mine opens all its neighbours by itself. That is why one move can open a whole area.',
    flag: (mine: string) =>
      `a flag marks a mine that has been found, such as ${mine}. Each flag takes one off “Mines left”.`,
    found: (one: string, mine: string, safe: string) =>
      `${one} touches just one mine, and that is ${mine}. So the other cells that it touches are safe to open: ${safe}.`,
    lonely: (one: string, mine: string) =>
      `numbers also show where mines are. ${one} touches only one covered cell, so ${mine} must be its mine.`,
    full: (two: string, mines: string) =>
      `likewise ${two} touches only two covered cells, so ${mines} are both mines. A flagged cell still counts as covered.`,
    remember: (one: string, safe: string) =>
      `flag each mine that you find, then check the numbers around it. ${one} touches the same mine, so ${safe} are safe.`,
    chord: (one: string, safe: string) =>
      `${one} has its flag, so ${safe} are safe. You can open them all in one move, made on the number itself. That is a chord.`,
    trust:
      'A chord works when a number has as many flags around it as it says. It trusts your flags, so in a real game a wrong flag sets off a mine.',
    stuck: (one: string, cells: string) =>
      `sometimes no number settles anything alone. But ${one} still tells you something: ${cells} hold exactly one mine between them.`,
    compare: (one: string, cells: string) =>
      `${one} touches ${cells} too. So what you know from one number, you can use for its neighbour.`,
    first:
      'On a whole board, go along the edge of the open area. First try each number alone: does it have all its mines, or no cell to spare?',
    subtract: (two: string) =>
      `if that finds nothing, take the flags off each number in your head. ${two} has one flag, so it works as a 1.`,
    pairs: (numbers: string, cells: string) =>
      `now compare numbers that share covered cells, as ${numbers} share ${cells}. Start at the ends of a wall, and at corners.`,
    rule: (numbers: string, safe: string) =>
      `minus their flags, ${numbers} need the same, and one has only shared cells. So the other’s extra cells are safe: ${safe}. That is every 1-1.`,
    oneMore: (three: string, one: string, mine: string, safe: string) =>
      `minus its flag, ${three} needs one more than ${one}, and has just one cell of its own. So ${mine} is a mine, and ${safe} is safe.`,
    difference: (mine: string, safe: string) =>
      `that is every 1-2. If the difference equals the larger number’s own cells, those are mines, like ${mine}. The other’s own are safe, like ${safe}.`,
    endgame:
      'Always try the simplest first: one number, then two, then three or more around the same covered cells.',
    count:
      'When few cells are left, look at the mines left too. And guess only when all of this has failed. On these boards it never does.',
    real: (about: string) => `Now a real game, where a mine ends it. ${about}`,
    advice:
      'If you are stuck, look elsewhere along the edge: a safe cell is always there. Win without a hint or an undo, and the course counts it.',
  },
  {
    goal: (mines) =>
      `Ada ${mines} ranjau di balik petak-petak tertutup ini. Kalau membuka ranjau, kamu kalah. Kalau semua petak lain terbuka, kamu menang.`,
    noLuck:
      'Tiap petak yang dibuka memberi tahu sesuatu tentang letak ranjau. Di kursus ini salah langkah tidak apa-apa: alasannya ditunjukkan, lalu kamu coba lagi.',
    counts: (one, cells) =>
      `angka menunjukkan jumlah ranjau di petak yang disentuhnya, termasuk yang di sudut. Untuk ${one}, itu ${cells}.`,
    one: (one, mine) =>
      `jadi ${one} berarti tepat satu di antaranya berisi ranjau. Di sini ranjaunya di ${mine}.`,
    two: (two, mines) =>
      `${two} menyentuh dua ranjau: ${mines}. Satu ranjau dihitung oleh semua angka di sekelilingnya.`,
    zero: 'Petak yang tidak menyentuh ranjau otomatis membuka semua tetangganya. Karena itu satu langkah bisa membuka area yang luas.',
    flag: (mine) =>
      `bendera menandai ranjau yang sudah ditemukan, misalnya ${mine}. Tiap bendera mengurangi “Sisa ranjau”.`,
    found: (one, mine, safe) =>
      `${one} hanya menyentuh satu ranjau, yaitu ${mine}. Jadi petak lain yang disentuhnya aman dibuka: ${safe}.`,
    lonely: (one, mine) =>
      `angka juga menunjukkan letak ranjau. ${one} hanya menyentuh satu petak tertutup, jadi ${mine} pasti ranjaunya.`,
    full: (two, mines) =>
      `begitu juga ${two}: petak tertutupnya hanya dua, jadi ${mines} dua-duanya ranjau. Petak berbendera tetap dihitung tertutup.`,
    remember: (one, safe) =>
      `tandai tiap ranjau yang kamu temukan, lalu periksa angka di sekitarnya. ${one} menyentuh ranjau yang sama, jadi ${safe} aman.`,
    chord: (one, safe) =>
      `bendera untuk ${one} sudah lengkap, jadi ${safe} aman. Semuanya bisa dibuka sekaligus lewat angkanya. Ini disebut sapuan.`,
    trust:
      'Angka bisa disapu kalau jumlah bendera di sekitarnya sudah pas. Sapuan percaya pada benderamu, jadi di permainan sungguhan bendera salah bisa meledakkan ranjau.',
    stuck: (one, cells) =>
      `kadang satu angka saja tidak memastikan apa-apa. Tetapi ${one} tetap memberi tahu sesuatu: di ${cells} ada tepat satu ranjau.`,
    compare: (one, cells) =>
      `${one} juga menyentuh ${cells}. Jadi yang kamu tahu dari satu angka bisa dipakai untuk tetangganya.`,
    first:
      'Di papan utuh, telusuri tepi area yang terbuka. Periksa dulu angkanya satu per satu: ranjaunya sudah lengkap, atau petak tertutupnya sudah pas?',
    subtract: (two) =>
      `kalau tidak ketemu, kurangi tiap angka dengan jumlah benderanya. ${two} punya satu bendera, jadi anggap saja 1.`,
    pairs: (numbers, cells) =>
      `lalu bandingkan angka yang berbagi petak tertutup, seperti ${numbers} yang berbagi ${cells}. Mulailah dari ujung dinding dan sudut.`,
    rule: (numbers, safe) =>
      `setelah dikurangi bendera, ${numbers} sama, dan yang satu hanya punya petak bersama. Jadi sisa petak angka lainnya aman: ${safe}. Itulah inti 1-1.`,
    oneMore: (three, one, mine, safe) =>
      `setelah dikurangi bendera, ${three} butuh satu lebih banyak daripada ${one}, dan petaknya sendiri hanya satu. Jadi ${mine} ranjau, dan ${safe} aman.`,
    difference: (mine, safe) =>
      `itulah inti 1-2. Kalau selisihnya pas dengan petak milik angka yang lebih besar, itu ranjau, seperti ${mine}. Petak milik angka lainnya aman, seperti ${safe}.`,
    endgame:
      'Selalu mulai dari yang paling sederhana: satu angka, lalu dua, lalu tiga atau lebih di sekitar petak tertutup yang sama.',
    count:
      'Kalau petaknya tinggal sedikit, lihat juga sisa ranjau. Menebaklah hanya kalau semua cara itu gagal. Di papan-papan ini kamu tidak perlu menebak.',
    real: (about) => `Sekarang permainan sungguhan: sekali kena ranjau, selesai. ${about}`,
    advice:
      'Kalau buntu, cari di bagian tepi yang lain: selalu ada petak yang aman. Menanglah tanpa petunjuk dan tanpa mengurungkan langkah, maka pelajaran ini selesai.',
  },
);

type StepText = (say: typeof words.en, name: Namer) => string;

function page(mines: number, picture: string, ...lines: StepText[]): Page {
  const position = parseExample(mines, picture);
  const writer = new StepWriter(position);
  return { position, steps: lines.map((line) => writer.step((name) => line(words[name.language], name))) };
}

/** Cells are written as two digits each, column and row. */
const cells = (text: string) => text.split(' ').map(([x, y]): Cell => [Number(x), Number(y)]);
const number = (name: Namer, text: string) => name.numbers(cells(text));
const mine = (name: Namer, text: string) => name.cells('mine', cells(text)).text;
const safe = (name: Namer, text: string) => name.cells('safe', cells(text)).text;
const group = (name: Namer, text: string) => name.cells('group', cells(text)).text;

const SMALL = { width: 5, height: 5 };
const AROUND_MIDDLE = neighbours(SMALL, cellIndex(SMALL, [2, 2])).map((cell) => cellAt(SMALL, cell));
const FLAGGED = '????? ????? 12F?? 011??';

export const PAGES: Readonly<Record<PageName, () => Page>> = {
  goal: () =>
    page(
      FIRST_BOARD.mines,
      Array(FIRST_BOARD.height).fill('?'.repeat(FIRST_BOARD.width)).join(' '),
      (say) => say.goal(FIRST_BOARD.mines),
      (say) => say.noLuck,
    ),
  numbers: () =>
    page(
      2,
      '??2?? ????? ??1?? ????? ?????',
      (say, name) => say.counts(number(name, '22'), name.cells('group', AROUND_MIDDLE).text),
      (say, name) => say.one(number(name, '22'), mine(name, '11')),
      (say, name) => say.two(number(name, '20'), mine(name, '11 30')),
    ),
  found: () =>
    page(
      4,
      FLAGGED,
      (say) => say.zero,
      (say, name) => say.flag(mine(name, '22')),
      (say, name) => say.found(number(name, '23'), mine(name, '22'), safe(name, '32 33')),
    ),
  flags: () =>
    page(
      5,
      '????? ????? 23??? 011??',
      (say, name) => say.lonely(number(name, '13'), mine(name, '22')),
      (say, name) => say.full(number(name, '02'), mine(name, '01 11')),
      (say, name) => say.remember(number(name, '23'), safe(name, '32 33')),
    ),
  chords: () =>
    page(
      4,
      FLAGGED,
      (say, name) => say.chord(number(name, '23'), safe(name, '32 33')),
      (say) => say.trust,
    ),
  touching: () =>
    page(
      4,
      '????? ????? 11111 00000',
      (say, name) => say.stuck(number(name, '02'), group(name, '01 11')),
      (say, name) => say.compare(number(name, '12'), group(name, '01 11')),
    ),
  routine: () =>
    page(
      5,
      '????? ????? 12F21 01110',
      (say) => say.first,
      (say, name) => say.subtract(number(name, '12')),
      (say, name) => say.pairs(number(name, '02 12'), group(name, '01 11')),
      (say, name) => say.rule(number(name, '02 12'), safe(name, '21')),
    ),
  difference: () =>
    page(
      5,
      '????? ????? ?213F ?1011',
      (say, name) => say.oneMore(number(name, '32'), number(name, '22'), mine(name, '41'), safe(name, '11')),
      (say, name) => say.difference(mine(name, '41'), safe(name, '11')),
    ),
  endgame: () =>
    page(
      4,
      '????? ?33?? ???21 ???10',
      (say) => say.endgame,
      (say) => say.count,
    ),
};

/** What comes before a real game. */
export function gamePage(grade: BoardGrade): Page {
  return page(
    4,
    FLAGGED,
    (say, { language }) => say.real(gradeWords[language].about[grade]),
    (say) => say.advice,
  );
}

/** A pattern's example: the proof, and then the idea to remember. */
export function examplePage(name: PatternName): Page {
  const pattern = findPattern(name);
  if (!pattern) throw new Error(`The catalogue has no ${name}`);
  const proof = explainPattern(pattern);
  const idea = new StepWriter(pattern.position).step(({ language }) => patternIdeas[language][name]);
  return {
    position: pattern.position,
    steps: [...proof.steps, { ...idea, marks: summaryStep(proof).marks }],
  };
}
