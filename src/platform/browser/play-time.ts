/** The time that orders a save among the others. It never goes back, even when the clock does. */
export function nextPlayTime(key: string): number {
  try {
    const time = Math.max(Date.now(), Number(localStorage.getItem(key)) + 1);
    localStorage.setItem(key, String(time));
    return time;
  } catch {
    // Storage is full or denied, which the save itself reports.
    return Date.now();
  }
}
