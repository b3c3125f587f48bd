import { Schema } from "effect";
import { ThreadId, TurnId } from "../ids.ts";
import { Section } from "./Section.ts";

/** The last turn of a thread that the user has seen. Turn ids sort by when the turn began. */
const ReadMark = Schema.Struct({ id: ThreadId, through: TurnId });

export const threadsRecords = { section: Section, readMark: ReadMark };
