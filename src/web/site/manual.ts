// Writes the site's manual from docs/, into the page that site_make.c has left for it. A link that
// leads nowhere stops the build.
//     node manual.mjs SITE_FOLDER
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, normalize } from "node:path";
import markdownIt from "markdown-it";
import type { Section } from "../pages/manual_page";

// Those for making a game come first, and those on the console's own code last.
const FIRST = ["make", "first-cart", "carts", "toolbox", "guides", "assets", "editors", "lua", "sharing"];
const LAST = ["lessons", "architecture", "speed"];

const [site = ""] = process.argv.slice(2);
const markdown = markdownIt();
const { escapeHtml } = markdown.utils;
const frame = readFileSync(join(site, "manual/index.html"), "utf8");
const others = readdirSync("docs").flatMap((file) => /.*(?=\.md$)/.exec(file) ?? []).filter((name) => ![...FIRST, ...LAST].includes(name));
const names = [...FIRST, ...others, ...LAST];
const sections: Section[] = [];

/** Where the target of a link or a picture is on the site. A file of the project is copied there. */
function onSite(target: string, from: string): string {
  if (/^\w+:/.test(target)) return target;
  const [file = "", hash] = target.split("#");
  const path = normalize(join("docs", file || `${from}.md`));
  if (!existsSync(path)) throw new Error(`docs/${from}.md: it links to ${target}, which is not there`);
  const [, lesson] = /^docs\/tutorial\/(.*)\.md$/.exec(path) ?? [];
  if (lesson) return `${lesson === "README" ? "learn" : lesson}.html`;
  if (/^docs\/.*\.md$/.test(path)) return path.replace(/^docs(.*)md$/, "manual$1html") + (hash ? `#${hash}` : "");
  const copy = /\.(png|gif|svg)$/.test(path) ? path.replace(/^docs/, "manual") : `manual/files/${path}.txt`;
  cpSync(path, join(site, copy));
  return copy;
}

/** Also adds its sections to the index. */
function render(name: string): { name: string; title: string; html: string } {
  const tokens = markdown.parse(readFileSync(`docs/${name}.md`, "utf8"), {});
  let title = "";
  tokens.forEach((token, i) => {
    const text = (token.children?.map(({ content }) => content || " ").join("") ?? token.content).replace(/\s+/g, " ").trim();
    const before = tokens[i - 1];
    const section = sections.at(-1);
    if (before?.type === "heading_open") {
      const id = text.toLowerCase().replace(/[^\p{L}\p{N} _-]/gu, "").replaceAll(" ", "-"); // as GitHub has it
      before.attrSet("id", id);
      title ||= text;
      sections.push({ address: `manual/${name}.html#${id}`, page: title, heading: text, text: "" });
    } else if (section && text) {
      section.text += ` ${text}`;
    }
    for (const child of token.children ?? []) {
      for (const attribute of ["href", "src"]) {
        const target = child.attrGet(attribute);
        if (target) child.attrSet(attribute, onSite(String(target), name));
      }
    }
  });
  // What scrolls sideways must be within reach of the keyboard.
  return { name, title, html: markdown.renderer.render(tokens, markdown.options, {}).replace(/<(pre|table)>/g, '<$1 tabindex="0">') };
}

const pages = names.map(render);
for (const { name, title, html } of pages) {
  const links = pages.map((page) => `<a href="manual/${page.name}.html"${page.name === name ? ' aria-current="page"' : ""}>${escapeHtml(page.title)}</a>`);
  const page = frame.replace("<title>", () => `<title>${escapeHtml(title)} · `).replace("<!--pages-->", () => links.join("")).replace("<!--text-->", () => html);
  for (const file of name === FIRST[0] ? [name, "index"] : [name]) writeFileSync(join(site, `manual/${file}.html`), page);
}
writeFileSync(join(site, "manual/search.json"), JSON.stringify(sections));
