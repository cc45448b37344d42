<?php
/**
 * Plugin Name: Solitaire game
 * Description: A game of patience for any post or page. Add the Solitaire block, or write [solitaire].
 * Version: %VERSION%
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * License: MIT
 * Update URI: false
 */

namespace SolitaireGame;

defined('ABSPATH') || exit;

const VERSION = '%VERSION%';
const HANDLE = 'solitaire-game';

require __DIR__ . '/shortcode.php';
require __DIR__ . '/tag.php';

/**
 * Fetches the loader once the page has a game, which a script may add at any time. This is written
 * into the page and names the loader in full, so it works wherever a caching plugin moves it.
 */
function enqueue_starter(): void {
  if (wp_script_is(HANDLE, 'registered')) return;
  $address = plugins_url('lazy/solitaire-game.min.js', __FILE__) . '?ver=' . VERSION;
  // A module from a CDN would need CORS, so the page's own origin is asked first.
  [$here, $anywhere] = array_map('wp_json_encode', [wp_make_link_relative($address), $address]);
  wp_register_script(HANDLE, false, [], VERSION, true);
  wp_enqueue_script(HANDLE);
  wp_add_inline_script(HANDLE, <<<JS
    (function () {
      var games = document.getElementsByTagName('solitaire-game');
      var changes = new MutationObserver(start);
      function start() {
        if (!games.length) return;
        changes.disconnect();
        import(new URL($here, self.origin).href)
          .catch(function () { return import($anywhere); })
          .catch(function () {
            for (var game of games) game.textContent = 'Solitaire could not be loaded. Reload the page to try again.';
          });
      }
      changes.observe(document, { childList: true, subtree: true });
      start();
    })();
    JS);
}

function render_block(array $options): string {
  // The options that WordPress gives every block, such as `align`, are the wrapper's.
  $tag = render_tag(array_intersect_key($options, known_options()));
  return sprintf('<div %s>%s</div>', get_block_wrapper_attributes(), $tag);
}

add_action('init', function () {
  $editor = HANDLE . '-editor';
  $needs = ['wp-blocks', 'wp-block-editor', 'wp-components', 'wp-element'];
  wp_register_script($editor, plugins_url('editor.min.js', __FILE__), $needs, VERSION);
  wp_localize_script($editor, 'solitaireSite', ['language' => strtr(get_locale(), '_', '-')]);
  register_block_type(__DIR__, ['render_callback' => __NAMESPACE__ . '\render_block']);
  add_shortcode('solitaire', '__return_empty_string');
});

// Only this filter is given the shortcode as it was written. WordPress cuts curly-quoted values short.
add_filter('pre_do_shortcode_tag', function ($output, $name, $attributes, $match) {
  if ($name !== 'solitaire' || $output !== false) return $output;
  return '<div>' . render_tag(read_shortcode($match[3])) . '</div>';
}, 20, 4);

add_filter('the_content', function ($content) {
  next_game_number(true);
  return $content;
}, 0);

add_action('wp_enqueue_scripts', __NAMESPACE__ . '\enqueue_starter');
// For the block's preview. This hook also reaches an editor that shows its post in a frame.
add_action('enqueue_block_assets', __NAMESPACE__ . '\enqueue_starter');
