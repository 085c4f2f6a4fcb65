import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Chart } from './chart.ts';

export function Downloads({
  what = 'this chart',
  ...chart
}: Chart & { readonly what?: string }): VNode {
  const [hasFailed, setHasFailed] = useState(false);

  async function save(how: 'savePicture' | 'saveCsv'): Promise<void> {
    try {
      await (await import('./save-chart.ts'))[how](chart);
      setHasFailed(false);
    } catch {
      setHasFailed(true);
    }
  }

  return (
    <p class="downloads hint scripted">
      Download {what} as{' '}
      <button type="button" class="quiet" onClick={() => save('savePicture')}>
        a picture
      </button>
      {chart.rows && (
        <>
          {' '}
          or{' '}
          <button type="button" class="quiet" onClick={() => save('saveCsv')}>
            CSV
          </button>
        </>
      )}
      <br />
      <span role="status">
        {hasFailed && 'It could not be saved. Check your connection and reload.'}
      </span>
    </p>
  );
}
