import type { RobotGrade, RobotReview } from '../../games/robot/review.ts';
import type { RobotPosition } from '../../games/robot/rules.ts';
import { bilingual, counted, decimal, type Language } from '../language.ts';
import { actionLabel } from '../names.ts';
import type { ReviewWords } from '../review-words.ts';

const phrases = bilingual(
  {
    grades: { best: 'Best', inaccuracy: 'Inaccuracy', mistake: 'Mistake' } satisfies Record<
      RobotGrade,
      string
    >,
    verdict: (kills: number, skill: string, luck: string, givenAway: string | undefined) =>
      `Of ${counted(kills, 'kill')}, skill accounts for ${skill} and luck for ${luck}; ${givenAway ? `the choices made gave away ${givenAway} against best play` : 'the choices made gave nothing away'}.`,
    nothingPlayed: 'The robot has not acted, so there is nothing to judge.',
    best: (action: string) => `"${action}" was as good as any action.`,
    costly: (action: string, cost: string, better: string) =>
      `"${action}" gave away ${cost} expected kills: "${better}" was better.`,
    mistakeKinds: {
      'needless-move': 'Moving when a shot was better',
      'needless-shot': 'Shooting when a move was better',
      'wrong-way': 'Moving the wrong way',
    },
    graph: 'Expected final kills',
    kills: 'Kills',
    expected: 'Mean with best play',
    givenAway: 'Given away',
    unplayed: 'Left unplayed',
    skill: 'Skill',
    luck: 'Luck',
    brief: (kills: number, skill: string, luck: string) =>
      `${counted(kills, 'kill')}; skill ${skill}; luck ${luck}`,
  },
  {
    grades: { best: 'Terbaik', inaccuracy: 'Kurang tepat', mistake: 'Kesalahan' },
    verdict: (kills, skill, luck, givenAway) =>
      `Dari ${kills} kecoak yang terbasmi, ${skill} berkat keahlian dan ${luck} karena keberuntungan; ${givenAway ? `ada ${givenAway} yang terlewat dibanding main sempurna` : 'tidak ada langkah yang merugikan'}.`,
    nothingPlayed: 'Robot belum beraksi, jadi belum ada yang bisa dinilai.',
    best: (action) => `"${action}" memang aksi terbaik.`,
    costly: (action, cost, better) =>
      `"${action}" merugikan rata-rata ${cost} kecoak: "${better}" lebih baik.`,
    mistakeKinds: {
      'needless-move': 'Bergerak, padahal lebih baik menembak',
      'needless-shot': 'Menembak, padahal lebih baik bergerak',
      'wrong-way': 'Bergerak ke arah yang salah',
    },
    graph: 'Perkiraan skor akhir',
    kills: 'Kecoak terbasmi',
    expected: 'Rata-rata jika main sempurna',
    givenAway: 'Terbuang',
    unplayed: 'Belum dimainkan',
    skill: 'Keahlian',
    luck: 'Keberuntungan',
    brief: (kills, skill, luck) => `${kills} kecoak terbasmi; keahlian ${skill}; keberuntungan ${luck}`,
  },
);

function wordsIn(language: Language): ReviewWords<RobotReview, RobotPosition> {
  const say = phrases[language];
  // Rounding first keeps a tiny negative from showing as "-0.00".
  const amount = (kills: number) => decimal(Math.round(kills * 100) / 100 + 0, 2, language);
  const signed = (kills: number) => (kills >= 0.005 ? '+' : '') + amount(kills);
  const typed = (action: string) => actionLabel(action, language);
  return {
    verdict: ({ moves, kills, skill, luck, givenAway }) =>
      moves.length === 0
        ? say.nothingPlayed
        : say.verdict(kills, amount(skill), signed(luck), givenAway >= 0.005 ? amount(givenAway) : undefined),
    grade: ({ grade }) => say.grades[grade],
    move: ({ action, better, cost }) => [
      better ? say.costly(typed(action), amount(cost), typed(better)) : say.best(typed(action)),
    ],
    mistake: (kind) => say.mistakeKinds[kind],
    graph: say.graph,
    value: amount,
    figures: (review) => [
      [say.kills, String(review.kills)],
      [say.expected, amount(review.expected)],
      [say.givenAway, amount(review.givenAway)],
      ...(review.outcome === 'over' ? [] : [[say.unplayed, amount(review.unplayed)] as const]),
      [say.skill, amount(review.skill)],
      [say.luck, signed(review.luck)],
    ],
    brief: ({ kills, skill, luck }) => say.brief(kills, amount(skill), signed(luck)),
  };
}

export const robotReviewWords = bilingual(wordsIn('en'), wordsIn('id'));
