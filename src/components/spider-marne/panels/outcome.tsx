import { h, type FunctionalComponent, type VNode } from '@stencil/core';
import type { Command } from '../../../applet/command';
import { Offers } from '../../../applet/frame/button';
import { WIN_LINE, say as sayShared } from '../../../game/words';
import type { Language, Message } from '../../../game/catalogue';
import { SUITS } from '../../../spider/cards';
import { RUN_COUNT, isWon, type Position } from '../../../spider/position';
import { BONUS_POINTS, RUN_POINTS, earnsBonus, scoreOf } from '../../../spider/score';
import { SuitMark } from '../art/suit-mark';
import { say } from '../../../spider/words';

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
      <h2>{(hasWon ? WIN_LINE : say('stuck'))(language)}</h2>
      {hasWon && sum(position, language)}
      <Offers offers={offers} language={language} />
    </div>
  );
};

function sum(position: Position, language: Language): VNode {
  const rows: [Message, string][] = [
    [say('runs'), `${RUN_COUNT} × ${RUN_POINTS} = ${RUN_COUNT * RUN_POINTS}`],
    [say('bonus'), `+${earnsBonus(position) ? BONUS_POINTS : 0}`],
    [sayShared('moves'), `−${position.moveCount}`],
    [say('score'), String(scoreOf(position))],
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
