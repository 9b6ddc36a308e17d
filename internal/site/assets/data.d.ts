/** What site/play.go puts in the place of the import. */
declare const play: { cells: number[]; checks: string[]; hardest: string[]; most: number };
export default play;
