import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { Builder, By } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { beforeAll, expect } from 'vitest';
import { webKitDriverPath } from './programs.ts';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** WebKitGTK's own browser for the whole test file. It has no headless mode, so it gets a virtual screen. */
export function useWebKit() {
  const browser = {
    run: (script, ...args) => browser.driver.executeScript(script, ...args),
    find: (selector) => browser.driver.findElement(By.css(selector)),
    textOf: (selector) =>
      expect.poll(() => browser.run((it) => document.querySelector(it)?.textContent, selector)),
    styleOf: (selector, name) =>
      browser.run((it, key) => getComputedStyle(document.querySelector(it))[key], selector, name),

    /**
     * Moves into the page's first frame, once its script has run. The driver loses a frame that it
     * entered before the page around it had settled, so each try enters it afresh.
     */
    async enterFrame() {
      const isReady = async () => {
        await browser.driver.switchTo().defaultContent();
        await browser.driver.switchTo().frame(0);
        return browser.run(() => document.querySelector('[data-hydrated]') !== null);
      };
      await expect.poll(isReady, { message: 'the frame' }).toBe(true);
    },

    /** Waits until the page's script has run, and a tap would land on it. */
    async press(selector) {
      const takesTaps = (it) => {
        const control = document.querySelector(it);
        const island = control?.closest('[data-island]');
        if (!control || control.disabled || (island && !('hydrated' in island.dataset)))
          return false;
        control.scrollIntoView({ block: 'center' });
        return getComputedStyle(control).pointerEvents !== 'none';
      };
      await expect.poll(() => browser.run(takesTaps, selector), { message: selector }).toBe(true);
      await browser.find(selector).click();
    },
  };

  beforeAll(async () => {
    const port = await freePort();
    const screen = ['--auto-servernum', '--server-args=-screen 0 1366x1000x24'];
    const args = [...screen, webKitDriverPath, '--host=127.0.0.1', `--port=${port}`];
    // In a group of its own, so that the screen, the driver and the browser end together.
    const child = spawn('xvfb-run', args, { stdio: 'ignore', detached: true });
    const stop = () => process.kill(-child.pid);
    try {
      const url = `http://127.0.0.1:${port}`;
      await waitForServer(url, 60_000);
      const builder = new Builder().usingServer(url);
      browser.driver = await builder.withCapabilities({ browserName: 'MiniBrowser' }).build();
      await browser.driver.manage().window().setRect({ width: 1280, height: 950 });
    } catch (error) {
      stop();
      throw error;
    }
    return () => browser.driver.quit().finally(stop);
  });
  return browser;
}
