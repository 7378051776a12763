// The functions of Cairo and Pango that `PdfCanvas` calls, found on first use.
#pragma once

#include <cairo-pdf.h>
#include <pango/pangocairo.h>

#include "core/shared_library.hpp"

namespace qipan::draw {

// NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is a name being declared
#define QIPAN_FUNCTION(name) decltype(&::name) name = QIPAN_SYMBOL(library, name)

struct PdfLibrary {
  SharedLibrary library{"libpangocairo-1.0.so.0", "libpangocairo-1.0.0.dylib"};

  QIPAN_FUNCTION(cairo_pdf_surface_create_for_stream);
  QIPAN_FUNCTION(cairo_pdf_surface_set_metadata);
  QIPAN_FUNCTION(cairo_pdf_surface_set_size);
  QIPAN_FUNCTION(cairo_image_surface_create);
  QIPAN_FUNCTION(cairo_surface_write_to_png_stream);
  QIPAN_FUNCTION(cairo_surface_finish);
  QIPAN_FUNCTION(cairo_surface_status);
  QIPAN_FUNCTION(cairo_surface_destroy);
  QIPAN_FUNCTION(cairo_create);
  QIPAN_FUNCTION(cairo_destroy);
  QIPAN_FUNCTION(cairo_status);
  QIPAN_FUNCTION(cairo_status_to_string);
  QIPAN_FUNCTION(cairo_show_page);
  QIPAN_FUNCTION(cairo_identity_matrix);
  QIPAN_FUNCTION(cairo_scale);
  QIPAN_FUNCTION(cairo_new_path);
  QIPAN_FUNCTION(cairo_move_to);
  QIPAN_FUNCTION(cairo_line_to);
  QIPAN_FUNCTION(cairo_close_path);
  QIPAN_FUNCTION(cairo_rectangle);
  QIPAN_FUNCTION(cairo_new_sub_path);
  QIPAN_FUNCTION(cairo_arc);
  QIPAN_FUNCTION(cairo_paint);
  QIPAN_FUNCTION(cairo_fill_preserve);
  QIPAN_FUNCTION(cairo_fill);
  QIPAN_FUNCTION(cairo_stroke);
  QIPAN_FUNCTION(cairo_set_source_rgba);
  QIPAN_FUNCTION(cairo_set_line_width);
  QIPAN_FUNCTION(cairo_set_line_cap);
  QIPAN_FUNCTION(cairo_set_dash);
  QIPAN_FUNCTION(cairo_font_options_create);
  QIPAN_FUNCTION(cairo_font_options_destroy);
  QIPAN_FUNCTION(cairo_font_options_set_antialias);
  QIPAN_FUNCTION(cairo_font_options_set_hint_metrics);
  QIPAN_FUNCTION(cairo_font_options_set_hint_style);
  QIPAN_FUNCTION(pango_cairo_font_map_get_default);
  QIPAN_FUNCTION(pango_font_map_create_context);
  QIPAN_FUNCTION(pango_cairo_context_set_font_options);
  QIPAN_FUNCTION(pango_cairo_show_layout_line);
  QIPAN_FUNCTION(pango_context_set_language);
  QIPAN_FUNCTION(pango_context_set_round_glyph_positions);
  QIPAN_FUNCTION(pango_language_from_string);
  QIPAN_FUNCTION(pango_font_description_from_string);
  QIPAN_FUNCTION(pango_font_description_free);
  QIPAN_FUNCTION(pango_font_description_set_absolute_size);
  QIPAN_FUNCTION(pango_font_description_set_weight);
  QIPAN_FUNCTION(pango_layout_new);
  QIPAN_FUNCTION(pango_layout_set_single_paragraph_mode);
  QIPAN_FUNCTION(pango_layout_set_font_description);
  QIPAN_FUNCTION(pango_layout_set_text);
  QIPAN_FUNCTION(pango_layout_get_size);
  QIPAN_FUNCTION(pango_layout_get_line_readonly);
  QIPAN_FUNCTION(pango_layout_get_unknown_glyphs_count);
  QIPAN_FUNCTION(g_object_unref);
};

#undef QIPAN_FUNCTION

}  // namespace qipan::draw
