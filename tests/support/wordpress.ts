// A stand-in for what WordPress does with the oEmbed reply of a site that it does not know. It follows
// wp_filter_oembed_result and wp_maybe_enqueue_oembed_host_js in wp-includes/embed.php, and wp-embed.js.

const SECRET = 'aB3dE6gH9j';

/** It keeps four of our attributes, adds a secret to the address, and allows only scripts. */
export function wordPressFrame(html) {
  const kept = html.match(/ (title|width|height)="[^"]*"/g).join('');
  const [, source] = / src="([^"]*)"/.exec(html);
  return `<iframe class="wp-embedded-content" sandbox="allow-scripts" security="restricted" src="${source}#?secret=${SECRET}" data-secret="${SECRET}"${kept}></iframe>`;
}

/** A page has WordPress's script only if it also embeds a post. It opens a link for the frame in use. */
export const WORDPRESS_SCRIPT = `<script>
  onmessage = ({ data, source }) => {
    const frame = document.activeElement;
    const isAsking = source === frame.contentWindow && data.secret === frame.dataset.secret;
    if (isAsking && data.message === 'link' && new URL(data.value).host === new URL(frame.src).host)
      location = data.value;
  };
</script>`;
