// Searches the manual as one types.
import { fetched } from "./bundle";
import { find, make } from "./dom";

/** As src/web/site/manual.ts writes it. */
export interface Section {
  address: string;
  page: string;
  heading: string;
  text: string;
}

const MOST_RESULTS = 20;
const field = find(HTMLInputElement, "#search");
const results = find(HTMLElement, "#results");
let sections: Promise<Section[]> | undefined;

/** 0 unless it has every word. A word counts most in the heading, and then as a call. */
function score({ heading, text }: Section, words: string[]): number {
  const [title, body] = [heading.toLowerCase(), text.toLowerCase()];
  const scores = words.map((word) => 8 * Number(title.includes(word)) + 4 * Number(body.includes(` ${word}(`)) + Math.min(body.split(word).length - 1, 3));
  return scores.includes(0) ? 0 : scores.reduce((sum, value) => sum + value, 0);
}

function result({ address, page, heading, text }: Section, word: string): HTMLElement {
  const at = text.toLowerCase().indexOf(word);
  const extract = at < 0 ? [text.slice(0, 140)] : ["…", text.slice(Math.max(0, at - 50), at), make("mark", "", text.slice(at, at + word.length)), text.slice(at + word.length, at + 110)];
  const link = make("a", "", make("b", "", heading), make("small", "", page), make("span", "", ...extract, "…"));
  link.href = address;
  return link;
}

async function search(): Promise<void> {
  const all = await (sections ??= fetched("manual/search.json").then((response) => response.json() as Promise<Section[]>));
  const words = field.value.toLowerCase().split(/\s+/).filter(Boolean);
  const found = all.map((section) => ({ section, score: score(section, words) })).filter((item) => item.score > 0).sort((a, b) => b.score - a.score);
  results.replaceChildren(...found.slice(0, MOST_RESULTS).map(({ section }) => result(section, words[0] ?? "")));
  if (found.length === 0) results.textContent = "The manual has nothing with all of those words.";
  results.hidden = words.length === 0;
}

field.addEventListener("input", () => {
  search().catch(() => {
    sections = undefined;
    Object.assign(results, { hidden: false, textContent: "The index could not be fetched. Check the connection." });
  });
});
results.addEventListener("click", () => { results.hidden = true; });
