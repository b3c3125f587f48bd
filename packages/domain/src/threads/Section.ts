import { Schema } from "effect";

export const SectionId = Schema.String.pipe(Schema.brand("SectionId"));
export type SectionId = typeof SectionId.Type;

/** A heading in the chat list. Each room names the section that it is filed in. */
export const Section = Schema.Struct({ id: SectionId, name: Schema.String });
export type Section = typeof Section.Type;
