import { h, type VNode } from '@stencil/core';
import { formatDuration } from '../../game/clock';
import type { Records } from '../../game/records';
import type { Language, Message } from '../../game/catalogue';
import type { Command } from '../command';
import { confirmation, type Panel, type Panels } from '../panels';
import { say } from '../../game/words';

interface RecordsWords {
  readonly category: Message;
  readonly best: Message;
  /** Which games count. */
  readonly note: Message;
}

export function recordsPanel(
  keeper: { readonly records: Records; reset(): void },
  words: RecordsWords,
  panels: Panels,
): Panel {
  const { records } = keeper;
  const isEmpty = Object.keys(records).length === 0;
  const reset: Command = { name: 'reset', label: say('resetRecords'), run: () => keeper.reset() };
  const askFirst = (): false => {
    panels.open(confirmation(reset, say('confirmReset')));
    return false;
  };
  return {
    title: say('records'),
    body: (language) => [
      isEmpty ? <p>{say('noRecords')(language)}</p> : table(records, words, language),
      <p class="note">{words.note(language)}</p>,
    ],
    offers: isEmpty ? [] : [{ ...reset, run: askFirst }],
  };
}

function table(records: Records, words: RecordsWords, language: Language): VNode {
  const headings = [words.category, say('played'), say('won'), words.best, say('bestTime')];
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
