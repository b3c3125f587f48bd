import { join, resolve } from "node:path";
import { Context, Layer } from "effect";

export interface CrewPaths {
  /** The host's home folder. Bots' file tools are kept out of it. */
  readonly home: string;
  /** Our own data, private to the user. */
  readonly data: string;
  readonly database: string;
  /** The parent of bots' default working folders. It lies beside `home`, not inside it. */
  readonly botFolders: string;
}

export const pathsIn = (folder: string): CrewPaths => {
  const home = resolve(folder);
  const data = join(home, "crew");
  return { home, data, database: join(data, "crew.db"), botFolders: `${home}-bots` };
};

export class Paths extends Context.Service<Paths, CrewPaths>()("dsh-crew/Paths") {
  static readonly layer = (home: string): Layer.Layer<Paths> => Layer.succeed(Paths, pathsIn(home));
}
