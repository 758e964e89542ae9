import type { RobotHint } from '../../games/robot/hint.ts';
import type { RobotAction, RobotPosition } from '../../games/robot/rules.ts';
import { bilingual, decimal, type Language } from '../language.ts';
import { actionLabel } from '../names.ts';

const words = bilingual(
  {
    over: 'The robot has no health left.',
    hopeless: (action: string) => `Another kill is as good as out of reach. Your best try is ${action}.`,
    best: (action: string, kills: string) =>
      `Best: ${action}. With best play it brings ${kills} more kills on average.`,
    good: (action: string, kills: string) =>
      `A good move: ${action}. It brings about ${kills} more kills on average; on a map this large that is an estimate.`,
    others: (list: string) => `The others: ${list}.`,
  },
  {
    over: 'Nyawa robot sudah habis.',
    hopeless: (action) => `Hampir mustahil membasmi kecoak lagi. Kalau mau mencoba, pilih ${action}.`,
    best: (action, kills) =>
      `Terbaik: ${action}. Kalau main sempurna, rata-rata kamu bisa membasmi ${kills} kecoak lagi.`,
    good: (action, kills) =>
      `Langkah yang baik: ${action}. Rata-rata kamu bisa membasmi sekitar ${kills} kecoak lagi; di peta sebesar ini angkanya hanya perkiraan.`,
    others: (list) => `Pilihan lain: ${list}.`,
  },
);

export function robotHintLines(
  _: RobotPosition,
  { action, values, exact }: RobotHint,
  language: Language,
): string[] {
  const say = words[language];
  if (action === null) return [say.over];
  const worth = (other: RobotAction) => values[other] ?? 0;
  if (worth(action) < 0.0005) return [say.hopeless(actionLabel(action, language))];
  const kills = (other: RobotAction) => decimal(worth(other), worth(action) < 0.1 ? 3 : 2, language);
  const others = (Object.keys(values) as RobotAction[])
    .filter((other) => other !== action)
    .sort((a, b) => worth(b) - worth(a))
    .map((other) => `${actionLabel(other, language)} ${kills(other)}`);
  const best = (exact ? say.best : say.good)(actionLabel(action, language), kills(action));
  return others.length > 0 ? [best, say.others(others.join('; '))] : [best];
}
