// Writes the role library to `dist/roles`: an index, one file for each role, and the licence.
import { globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import source from "agency-agents-zh/package.json" with { type: "json" };
import { Schema } from "effect";
import { parse } from "yaml";
import { limits } from "../packages/domain/src/limits.ts";
import { RoleCategory, type RoleLibrary } from "../packages/domain/src/roles/Role.ts";
import { clip, oneLine } from "../packages/domain/src/text.ts";
import { root } from "./fingerprint.js";

const from = join(root, "node_modules", source.name);
const to = join(root, "dist", "roles");

const spellings = new Map(
  `3D AEO AI API ASIC BIM CMS DevOps DingTalk ESG FPGA GeoAI GIS HK HR IoT IT LinkedIn LSP macOS MCP ML
  OrgScript PC PPC PR QA SecOps SEO SRE TikTok UI UX visionOS WeChat WordPress XR ZK AppSec and of`
    .split(/\s+/)
    .map((word) => [word.toLowerCase(), word]),
)
  .set("fpa", "FP&A")
  .set("ma", "M&A");

/** The library names its roles in Chinese and its files in English. */
const englishName = (id: string, category: RoleCategory): string => {
  const short = id.replace(new RegExp(`^${category}-`), "");
  // "Sales Coach" needs its category to make sense. "Engineering Frontend Developer" does not.
  const keepsCategory = !short.includes("-") && !["academic", "engineering"].includes(category);
  return (keepsCategory ? id : short)
    .split("-")
    .map((word) => spellings.get(word) ?? word.charAt(0).toUpperCase() + word.slice(1))
    .join(" ");
};

const FrontMatter = Schema.Struct({ name: Schema.String, description: Schema.String });

rmSync(to, { recursive: true, force: true });
mkdirSync(to, { recursive: true });

const roles = RoleCategory.literals.flatMap((category) =>
  globSync("**/*.md", { cwd: join(from, category) })
    .toSorted()
    .map((file) => {
      const id = basename(file, ".md");
      const text = readFileSync(join(from, category, file), "utf8");
      const [, head = "", body = ""] = /^---\r?\n(.*?)\r?\n---\s*(.*)$/s.exec(text) ?? [];
      const { name, description } = Schema.decodeUnknownSync(FrontMatter)(parse(head));
      // "wx" fails the build if two roles have one id.
      writeFileSync(join(to, `${id}.md`), body.trim(), { flag: "wx" });
      return {
        id,
        category,
        name: { en: englishName(id, category), zh: name },
        description: clip(oneLine(description), limits.roleLength.max),
      };
    }),
);

const licence = readFileSync(join(from, "LICENSE"), "utf8");
const library: RoleLibrary = {
  source: { name: source.name, version: source.version, licence },
  roles,
};
writeFileSync(join(to, "LICENSE"), licence);
writeFileSync(join(to, "index.json"), JSON.stringify(library));
