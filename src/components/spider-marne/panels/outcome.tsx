import { h, type FunctionalComponent, type VNode } from '@stencil/core';
import type { Command } from '../../../applet/dialogue';
import { Offers } from '../../../applet/frame/button';
import { label as sharedLabel } from '../../../applet/labels';
import { WIN_LINE } from '../../../game/log';
import type { Language, Message } from '../../../game/wording';
import { SUITS } from '../../../spider/cards';
import { RUN_COUNT, isWon, type Position } from '../../../spider/position';
import { BONUS_POINTS, RUN_POINTS, earnsBonus, scoreOf } from '../../../spider/score';
import { SuitMark } from '../art/suit-mark';
import { label } from '../wording/labels';

interface Props {
  position: Position;
  offers: readonly Command[];
  language: Language;
}

/** The end of a game, won or stuck, and what to do next. */
export const Outcome: FunctionalComponent<Props> = ({ position, offers, language }) => {
  const hasWon = isWon(position);
  return (
    <div key={hasWon ? 'won' : 'stuck'} part="panel" class={{ 'next-step': true, won: hasWon }}>
      {hasWon && (
        <div class="cheer">
          {SUITS.map((suit) => (
            <SuitMark suit={suit} />
          ))}
        </div>
      )}
      <h2>{(hasWon ? WIN_LINE : label('stuck'))(language)}</h2>
      {hasWon && sum(position, language)}
      <Offers offers={offers} language={language} />
    </div>
  );
};

function sum(position: Position, language: Language): VNode {
  const rows: [Message, string][] = [
    [label('runs'), `${RUN_COUNT} × ${RUN_POINTS} = ${RUN_COUNT * RUN_POINTS}`],
    [label('bonus'), `+${earnsBonus(position) ? BONUS_POINTS : 0}`],
    [sharedLabel('moves'), `−${position.moveCount}`],
    [label('score'), String(scoreOf(position))],
  ];
  return (
    <table>
      {rows.map(([name, points]) => (
        <tr>
          <th scope="row">{name(language)}</th>
          <td>{points}</td>
        </tr>
      ))}
    </table>
  );
}
