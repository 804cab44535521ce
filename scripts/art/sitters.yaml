# One portrait a line: its file name, then the words that sitter.ts knows, in any order.
spy-01: square middle fair chestnut crop fedora trench stubble wry
spy-02: heart young pale black bob fine rollneck wry
spy-03: oval middle dark black crop hornrims suit moustache smile
spy-04: oval young brown black afro fine earrings open smile
spy-05: long old pale white parted halfmoons bowtie wry
spy-06: round old fair grey bun fine cateye pearls smile
spy-07: oval young olive black tousled hoodie level
spy-08: oval middle tan bald headscarf fine open wry
spy-09: heart young pale red waves fine freckles beret trench level
spy-10: heavy middle tan black bald beard rollneck stern
spy-11: oval middle olive blond pixie fine shades earrings scarf wry
spy-12: long middle brown black bald turban beard suit smile
