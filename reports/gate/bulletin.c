#include "reports/gate/bulletin.h"

#include "reports/gate/buffer.h"
#include "reports/table.h"

enum {
	INDENT = 2
};

enum block_kind {
	BLOCK_HEADING,
	BLOCK_PARAGRAPH,
	BLOCK_TABLE,
	BLOCK_FIGURE,
};

struct block {
	enum block_kind kind;
	bool is_indented;
	char *text;
	char **titles;
	GPtrArray *cells;
	canvas_drawer *draw;
	void *context;
};

struct bulletin {
	GArray *blocks;
};

static void block_clear(void *pointer)
{
	struct block *block = pointer;
	g_free(block->text);
	g_strfreev(block->titles);
	g_clear_pointer(&block->cells, g_ptr_array_unref);
	g_free(block->context);
}

struct bulletin *bulletin_new(void)
{
	struct bulletin *bulletin = g_new(struct bulletin, 1);
	bulletin->blocks = g_array_new(false, false, sizeof(struct block));
	g_array_set_clear_func(bulletin->blocks, block_clear);
	return bulletin;
}

void bulletin_free(struct bulletin *bulletin)
{
	g_array_unref(bulletin->blocks);
	g_free(bulletin);
}

static void add_block(struct bulletin *bulletin, struct block block)
{
	g_array_append_val(bulletin->blocks, block);
}

void bulletin_heading(struct bulletin *bulletin, const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	add_block(bulletin, (struct block){ BLOCK_HEADING, .text = g_strdup_vprintf(format, arguments) });
	va_end(arguments);
}

void bulletin_paragraph(struct bulletin *bulletin, bool is_indented, const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	add_block(bulletin, (struct block){ BLOCK_PARAGRAPH, is_indented, g_strdup_vprintf(format, arguments) });
	va_end(arguments);
}

void bulletin_remarks(struct bulletin *bulletin, const struct remarks *remarks, enum detail detail)
{
	for (guint i = 0; i < remarks->obstacles->len; i++)
		bulletin_paragraph(bulletin, true, "%s", g_array_index(remarks->obstacles, struct caution, i).text);
	for (guint i = 0; detail != DETAIL_BRIEF && i < remarks->cautions->len; i++)
		bulletin_paragraph(bulletin, true, "Note: %s",
				   g_array_index(remarks->cautions, struct caution, i).text);
}

void bulletin_table(struct bulletin *bulletin, const char *const *titles)
{
	add_block(bulletin, (struct block){ BLOCK_TABLE, true, .titles = g_strdupv((char **)titles),
					    .cells = g_ptr_array_new_with_free_func(g_free) });
}

void bulletin_cell(struct bulletin *bulletin, const char *text)
{
	g_ptr_array_add(g_array_index(bulletin->blocks, struct block, bulletin->blocks->len - 1).cells, g_strdup(text));
}

void bulletin_figure(struct bulletin *bulletin, canvas_drawer *draw, const void *context, size_t size)
{
	add_block(bulletin, (struct block){ BLOCK_FIGURE, true, .draw = draw, .context = g_memdup2(context, size) });
}

static void write_table(const struct block *block, const struct page *page)
{
	AUTO_FREE(table) table = table_new();
	for (char **title = block->titles; *title; title++)
		table_column(table, *title + (**title == '>'), **title == '>' ? ALIGN_RIGHT : ALIGN_LEFT);
	for (guint i = 0; i < block->cells->len; i++)
		table_cell(table, block->cells->pdata[i]);
	table_write_text(table, page, INDENT);
}

void bulletin_write(const struct bulletin *bulletin, const struct page *page)
{
	for (guint i = 0; i < bulletin->blocks->len; i++) {
		const struct block *block = &g_array_index(bulletin->blocks, struct block, i);
		if (i && !block->is_indented)
			page_blank_line(page);
		if (block->kind == BLOCK_HEADING)
			page_heading(page, "%s", block->text);
		else if (block->kind == BLOCK_PARAGRAPH)
			page_paragraph(page, block->is_indented ? INDENT : 0, "%s", block->text);
		else if (block->kind == BLOCK_TABLE)
			write_table(block, page);
	}
}

static void append_table(const struct block *block, GString *html)
{
	struct html_table table = html_table_begin(html, (const char *const *)block->titles);
	for (guint i = 0; i < block->cells->len; i++)
		html_table_cell(&table, block->cells->pdata[i]);
	html_table_end(&table);
}

void bulletin_append_html(const struct bulletin *bulletin, GString *html)
{
	for (guint i = 0; i < bulletin->blocks->len; i++) {
		const struct block *block = &g_array_index(bulletin->blocks, struct block, i);
		if (block->kind == BLOCK_HEADING)
			html_element(html, i ? "h3" : "h2", NULL, "%s", block->text);
		else if (block->kind == BLOCK_PARAGRAPH)
			html_element(html, "p", NULL, "%s", block->text);
		else if (block->kind == BLOCK_TABLE)
			append_table(block, html);
		else
			html_figure(html, block->draw, block->context);
	}
}

char *bulletin_text(const struct bulletin *bulletin)
{
	AUTO_FREE(buffer) buffer = buffer_new();
	struct page page = page_of(buffer->stream);
	bulletin_write(bulletin, &page);
	struct span text = buffer_content(buffer);
	return g_strndup(text.data, text.size);
}
