import type { Counters } from '../../games/mines/review/counters.ts';
import { bilingual, decimal, type Language, rateLabel, secondsLabel } from '../language.ts';

const term = (label: string, meaning: string) => ({ label, meaning });

/** Each counter's name, and what it means to someone who has never met it. */
export const counterTerms = bilingual(
  {
    solvedBbbv: term('Solved 3BV', 'The fewest left clicks that open what was opened'),
    bbbvPerSecond: term('3BV/s', 'Speed: solved 3BV for each second'),
    estimatedSeconds: term('Estimated time', 'What the whole board takes at the same speed'),
    ioe: term('Efficiency (IOE)', 'Solved 3BV for each click. Chords can beat 100%'),
    effectiveClicks: term('Effective clicks', 'Clicks that opened a cell or flagged a new mine'),
    correctness: term('Correctness', 'The share of clicks that were effective'),
    throughput: term('Throughput', 'Solved 3BV for each effective click'),
    wastedClicks: term('Wasted clicks', 'Clicks that changed nothing'),
    flagsPlaced: term('Flags placed', 'Flags standing at the end, right or wrong'),
    unusedFlags: term('Unused flags', 'Flags that no chord used, so they saved no click'),
    path: term('Path', 'How far the mouse went, in cell widths'),
    rqp: term('RQP', 'Time divided by 3BV/s. Lower is better'),
    qg: term('QG', 'Like RQP, but time weighs less. Lower is better'),
    stnb: term('STNB', 'One score for all classic levels. Higher is better'),
  },
  {
    solvedBbbv: term('3BV tuntas', 'Klik kiri paling sedikit untuk hasil yang sama'),
    bbbvPerSecond: term('3BV/s', 'Kecepatan: 3BV tuntas per detik'),
    estimatedSeconds: term('Perkiraan waktu', 'Waktu untuk seluruh papan dengan kecepatan yang sama'),
    ioe: term('Efisiensi (IOE)', '3BV tuntas per klik. Sapuan bisa melewati 100%'),
    effectiveClicks: term('Klik efektif', 'Klik yang membuka petak atau menandai ranjau baru'),
    correctness: term('Ketepatan', 'Persentase klik yang efektif'),
    throughput: term('Throughput', '3BV tuntas per klik efektif'),
    wastedClicks: term('Klik sia-sia', 'Klik yang tidak mengubah apa pun'),
    flagsPlaced: term('Bendera terpasang', 'Bendera di akhir permainan, benar maupun salah'),
    unusedFlags: term('Bendera tak terpakai', 'Bendera yang tidak pernah dipakai untuk menyapu'),
    path: term('Jarak mouse', 'Jarak tempuh mouse, dalam satuan petak'),
    rqp: term('RQP', 'Waktu dibagi 3BV/s. Makin kecil makin baik'),
    qg: term('QG', 'Mirip RQP, dengan bobot waktu lebih ringan'),
    stnb: term('STNB', 'Skor antartingkat klasik. Makin besar makin baik'),
  },
);

/** 3BV/s and efficiency are among the review's main figures, and are not listed twice. */
type CounterName = Exclude<keyof typeof counterTerms.en, 'bbbvPerSecond' | 'ioe'>;

/** The counters that a game has a value for. */
export function counterRows(
  counters: Counters,
  language: Language,
): { label: string; value: string; meaning: string }[] {
  const digits = (count: number) => (value: number) => decimal(value, count, language);

  const formats: Record<CounterName, (value: number) => string> = {
    solvedBbbv: String,
    estimatedSeconds: (seconds) => secondsLabel(seconds, language),
    effectiveClicks: String,
    correctness: rateLabel,
    throughput: digits(2),
    wastedClicks: String,
    flagsPlaced: String,
    unusedFlags: String,
    path: digits(1),
    rqp: digits(2),
    qg: digits(2),
    stnb: digits(1),
  };
  return (Object.keys(formats) as CounterName[]).flatMap((name) => {
    const found = counters[name];
    if (found === null) return [];
    const value = formats[name](typeof found === 'number' ? found : found.length);
    return [{ ...counterTerms[language][name], value }];
  });
}
