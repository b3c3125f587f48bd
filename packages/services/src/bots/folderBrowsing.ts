import { mkdir, opendir, realpath, stat } from "node:fs/promises";
import { homedir } from "node:os";
import { basename, dirname, isAbsolute, join } from "node:path";
import {
  type FolderListing,
  InvalidInput,
  type LimitExceeded,
  type Localized,
  parseName,
} from "@dsh-crew/domain";
import { Effect, Predicate } from "effect";

const listedFolders = 2000;

const notAFolder = {
  en: "Enter the full path of a folder that exists.",
  zh: "请输入一个已存在文件夹的完整路径。",
};

const notAllowed = {
  en: "DSH has no permission for that folder. Choose another.",
  zh: "DSH 没有该文件夹的权限，请另选一个。",
};

const textsByCode: Record<string, Localized> = {
  EACCES: notAllowed,
  EPERM: notAllowed,
  EROFS: notAllowed,
  EEXIST: {
    en: "That name is taken in this folder. Choose another.",
    zh: "此处已有同名的文件或文件夹，请换一个名称。",
  },
};

const invalid = (text: Localized): InvalidInput => new InvalidInput({ field: "folder", text });

const inFolder = <A>(call: () => Promise<A>): Effect.Effect<A, InvalidInput> =>
  Effect.tryPromise({
    try: call,
    catch: (error) => {
      const code = Predicate.hasProperty(error, "code") ? String(error.code) : "";
      return invalid(textsByCode[code] ?? notAFolder);
    },
  });

const isFolder = (path: string): Promise<boolean> =>
  stat(path).then(
    (info) => info.isDirectory(),
    () => false,
  );

/** As people paste it: with stray spaces, in the quotes of "Copy as path", or starting with `~`. */
const tidyPath = (typed: string): string =>
  typed
    .trim()
    .replace(/^(["'])(.*)\1$/, "$2")
    .replace(/^~(?=$|[/\\])/, () => homedir());

/** The real path of the folder that the user named. */
export const existingFolder = Effect.fnUntraced(function* (
  typed: string,
): Effect.fn.Return<string, InvalidInput> {
  // A folder's own name may end in a space, so the text is first taken as it is.
  const isExact = isAbsolute(typed) && (yield* Effect.promise(() => isFolder(typed)));
  const path = isExact ? typed : tidyPath(typed);
  if (isAbsolute(path) && (yield* inFolder(() => stat(path))).isDirectory()) {
    return yield* inFolder(() => realpath(path));
  }
  return yield* invalid(notAFolder);
});

/** Stops at one more than is listed, however large the folder. */
const folderNamesIn = async (path: string): Promise<Array<string>> => {
  const names: Array<string> = [];
  for await (const entry of await opendir(path, { bufferSize: 512 })) {
    const isLinked = entry.isSymbolicLink() && (await isFolder(join(path, entry.name)));
    if (entry.isDirectory() || isLinked) names.push(entry.name);
    if (names.length > listedFolders) break;
  }
  return names;
};

const collator = new Intl.Collator(undefined, { numeric: true });

/** Lists the folders in a folder. Files are never named. */
export const browseFolder = Effect.fn("browseFolder")(function* (
  typed: string,
): Effect.fn.Return<FolderListing, InvalidInput> {
  const path = yield* existingFolder(typed);
  const names = yield* inFolder(() => folderNamesIn(path));
  return {
    name: basename(path) || path,
    path,
    ...(dirname(path) !== path && { parent: dirname(path) }),
    folders: names
      .slice(0, listedFolders)
      .toSorted((a, b) => collator.compare(a, b))
      .map((name) => ({ name, path: join(path, name) })),
    hasMore: names.length > listedFolders,
  };
});

/** What Windows refuses is refused everywhere, so that a folder can move between systems. */
const unfitName = /[/\\:*?"<>|]|\.$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

const unfit = {
  en: 'A folder name cannot hold / \\ : * ? " < > |, end in a dot, or be a device name like CON.',
  zh: '文件夹名称不能包含 / \\ : * ? " < > |，不能以点结尾，也不能是 CON 之类的设备名。',
};

/** Makes a folder directly in `parent`, and lists it. */
export const createFolder = Effect.fn("createFolder")(function* (
  parent: string,
  typedName: string,
): Effect.fn.Return<FolderListing, InvalidInput | LimitExceeded> {
  const name = yield* parseName(typedName);
  if (unfitName.test(name)) return yield* invalid(unfit);
  const path = join(yield* existingFolder(parent), name);
  yield* inFolder(() => mkdir(path));
  return yield* browseFolder(path);
});
