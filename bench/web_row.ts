/** Prints a row of the bench's table. */
export function row(what: string, value: number, unit: string, goal: number): void {
  console.log(`| ${what} | ${value.toPrecision(3)} ${unit} | | at most ${String(goal)} ${unit} | ${value <= goal ? "met" : "MISSED"} |`);
}
