import { h, type VNode } from '@stencil/core';
import { formatDuration } from '../../game/clock';
import type { Records } from '../../game/records';
import type { Language, Message } from '../../game/wording';
import type { Command, Dialogue, Panel } from '../dialogue';
import { label } from '../labels';
import { confirmation } from './panel';

export interface RecordsWording {
  readonly category: Message;
  readonly best: Message;
  /** Which games count. */
  readonly note: Message;
}

export function recordsPanel(
  keeper: { readonly records: Records; reset(): void },
  words: RecordsWording,
  dialogue: Dialogue,
): Panel {
  const { records } = keeper;
  const isEmpty = Object.keys(records).length === 0;
  const reset: Command = { name: 'reset', label: label('resetRecords'), run: () => keeper.reset() };
  const askFirst = (): false => {
    dialogue.open(confirmation(reset, label('confirmReset')));
    return false;
  };
  return {
    title: label('records'),
    body: (language) => [
      isEmpty ? <p>{label('noRecords')(language)}</p> : table(records, words, language),
      <p class="note">{words.note(language)}</p>,
    ],
    offers: isEmpty ? [] : [{ ...reset, run: askFirst }],
  };
}

function table(records: Records, words: RecordsWording, language: Language): VNode {
  const headings = [words.category, label('played'), label('won'), words.best, label('bestTime')];
  return (
    <table class="records">
      <tr>
        {headings.map((heading) => (
          <th scope="col">{heading(language)}</th>
        ))}
      </tr>
      {Object.entries(records).map(([category, { played, won, best, bestTime }]) => (
        <tr>
          <th scope="row">{category}</th>
          {[played, won, best, bestTime === null ? null : formatDuration(bestTime)].map((cell) => (
            <td>{cell ?? '–'}</td>
          ))}
        </tr>
      ))}
    </table>
  );
}
