/** A phrase in each plural form that its language has. `{count}` chooses among them. */
export type Plural = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

export const plural = (one: string, other: string): Plural => ({ one, other });
