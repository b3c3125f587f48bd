import { nameKey } from "../names.ts";
import { roleCategories, type RoleSummary } from "./Role.ts";

const runs = /\p{Script=Han}+|(?:(?!\p{Script=Han})[\p{L}\p{N}])+/gu;
const han = /\p{Script=Han}/u;
const fillers = new Set(["a", "an", "and", "for", "i", "in", "my", "of", "the", "to", "with"]);

const runsOf = (text: string): Array<string> => nameKey(text).match(runs) ?? [];

/** So that "testing" finds a tester. At least four letters stay. */
const stem = (word: string): string => word.replace(/(?<=.{4})(?:ing|ions?|[eo]rs?|s)$/, "");

/** Chinese has no spaces, so it is matched in pairs of characters. Words match at their start. */
const termsOf = (run: string): ReadonlyArray<string> => {
  if (!han.test(run)) return [` ${stem(run)}`];
  return run.length === 1 ? [run] : Array.from(run.slice(1), (_, at) => run.slice(at, at + 2));
};

const searchable = (...texts: ReadonlyArray<string>): string =>
  ` ${runsOf(texts.join(" ")).join(" ")} `;

/**
 * Prepares a search that gives the best match first: a name counts more than a category, and that
 * more than a description. Roles that match in part are given only if none matches in full.
 */
export const roleSearch = (
  roles: ReadonlyArray<RoleSummary>,
): ((query: string) => ReadonlyArray<RoleSummary>) => {
  const entries = roles.map((role) => ({
    role,
    names: [searchable(role.name.en), searchable(role.name.zh)],
    category: searchable(...Object.values(roleCategories[role.category])),
    rest: searchable(role.description, role.id),
  }));

  return (query) => {
    if (query.trim() === "") return roles;
    const words = runsOf(query);
    const meant = words.filter((word) => !fillers.has(word));
    const terms = [...new Set((meant.length > 0 ? meant : words).flatMap(termsOf))];
    const phrase = searchable(query);

    const matches = entries.flatMap(({ role, names, category, rest }) => {
      const weights = terms.map((term) => {
        if (names.some((name) => name.includes(term))) return 4;
        return category.includes(term) ? 2 : Number(rest.includes(term));
      });
      const sum = weights.reduce((total, weight) => total + weight, 0);
      const bonus =
        Number(names.some((name) => name.includes(phrase))) + Number(names.includes(phrase));
      return sum > 0 ? [{ role, score: sum + bonus, isFull: !weights.includes(0) }] : [];
    });
    const full = matches.filter(({ isFull }) => isFull);
    return (full.length > 0 ? full : matches)
      .toSorted((a, b) => b.score - a.score)
      .map(({ role }) => role);
  };
};
