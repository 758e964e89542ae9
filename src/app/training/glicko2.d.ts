/** As much of the package as Petak uses. It comes without types. */
declare module 'glicko2' {
  interface Player {
    getRating(): number;
    getRd(): number;
    getVol(): number;
  }

  class Glicko2 {
    constructor(settings: { tau: number });
    makePlayer(rating: number, deviation: number, volatility: number): Player;
    /** One rating period. A score is the first player's. */
    updateRatings(games: [Player, Player, score: number][]): void;
  }

  const library: { Glicko2: typeof Glicko2 };
  export default library;
}
