/* Symbolic links among the paths that gfxreport writes to. Renaming a file onto a link would replace the link. */
#pragma once

/*
 * Returns the path with each link replaced by its target, even a target that does not exist yet. A loop of links is
 * left for open() to refuse, and the names of open descriptors, such as /dev/fd/1, stay as they are.
 */
char *path_follow_links(const char *path);
