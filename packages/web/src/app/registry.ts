import { createContext, useContext } from "react";
import type { Feature } from "./Feature.ts";

export const FeaturesContext = createContext<ReadonlyArray<Feature>>([]);

type ListName = Exclude<keyof Feature, "dialogs" | "capability">;
type EntryIn<Name extends ListName> = NonNullable<Feature[Name]>[number];

/** What all features contribute to one list, in order. */
export const useEntries = <Name extends ListName>(name: Name): ReadonlyArray<EntryIn<Name>> =>
  useContext(FeaturesContext)
    .flatMap((feature): ReadonlyArray<EntryIn<Name>> => feature[name] ?? [])
    .toSorted((a, b) => a.order - b.order);

export const useDialog = (
  name: string | null,
): NonNullable<Feature["dialogs"]>[string] | undefined =>
  useContext(FeaturesContext)
    .flatMap((feature) => Object.entries(feature.dialogs ?? {}))
    .find(([id]) => id === name)?.[1];
