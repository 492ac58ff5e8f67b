import 'applet-games';
import type { SpiderMarneElement } from 'applet-games';
import { StrictMode, useRef, useState } from 'react';
import { createRoot } from 'react-dom/client';

function App() {
  const [rows, setRows] = useState(3);
  const [seed, setSeed] = useState<number | undefined>(1);
  const [cells, setCells] = useState(0);
  const [lastMove, setLastMove] = useState('');
  const spider = useRef<SpiderMarneElement>(null);

  return (
    <>
      <button id="grow" onClick={() => setRows(rows + 1)}>
        Add a row
      </button>
      <button id="unseed" onClick={() => setSeed(undefined)}>
        Put in order
      </button>
      <button id="deal" onClick={() => spider.current?.play('deal')}>
        Deal
      </button>
      <output id="cells">{cells}</output>
      <output id="last-move">{lastMove}</output>
      <fifteen-puzzle
        rows={rows}
        columns={3}
        seed={seed}
        without-log
        ongame-start={({ detail }) => setCells(detail.state.tiles.length)}
      />
      <spider-marne
        ref={spider}
        suits={1}
        deal={1}
        fourColors
        ongame-move={({ detail }) => setLastMove(`${detail.moves}, ${detail.state.dealsLeft} left`)}
      />
    </>
  );
}

createRoot(document.querySelector('#app')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
