import type { Message } from '../game/catalogue';

/** Something that the player chooses, as an attribute is something that the page does. */
export interface Preference<Value, Attributes> {
  readonly label: Message;
  /** The value until the player chooses one. */
  initial(attributes: Attributes): Value;
}

export type PreferenceTable<Values, Attributes> = {
  readonly [Name in keyof Values]: Preference<Values[Name], Attributes>;
};

export class Preferences<Values extends object, Attributes> {
  readonly #chosen: Partial<Values> = {};

  constructor(
    readonly table: PreferenceTable<Values, Attributes>,
    private readonly attributes: { readonly values: Attributes },
  ) {}

  get<Name extends keyof Values>(name: Name): Values[Name] {
    return this.#chosen[name] ?? this.table[name].initial(this.attributes.values);
  }

  set<Name extends keyof Values>(name: Name, value: Values[Name]): void {
    this.#chosen[name] = value;
  }
}
