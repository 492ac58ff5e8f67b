import { h } from '@stencil/core';
import type { Translated } from '../../game/wording';
import type { Panel } from '../dialogue';
import { label } from '../labels';

export type Help = Translated<{
  readonly rules: readonly string[];
  readonly keys: readonly (readonly [keys: string, effect: string])[];
}>;

export function helpPanel(help: Help): Panel {
  return {
    title: label('help'),
    body: (language) => [
      <ul>
        {help[language].rules.map((rule) => (
          <li>{rule}</li>
        ))}
      </ul>,
      <table class="keys">
        <caption>{label('keys')(language)}</caption>
        {[...help[language].keys, ['Ctrl/⌘ Z, Ctrl/⌘ Y', label('undoKeys')(language)]].map(
          ([keys, effect]) => (
            <tr>
              <th scope="row">{keys}</th>
              <td>{effect}</td>
            </tr>
          ),
        )}
      </table>,
    ],
  };
}
