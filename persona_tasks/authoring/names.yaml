# A character without --name gets one of each. Any match with a real person is by chance.
female: [Adaeze, Beatriz, Carys, Dunja, Elif, Farah, Greta, Hana, Imke, Jolanta, Keiko, Leonie, Mirela, Noor, Oriane, Priya]
male: [Anselm, Bashir, Cormac, Dmitri, Emeka, Florian, Goran, Haruto, Ivo, Joaquin, Kwame, Lorcan, Matteo, Nikhil, Osric, Pavel]
family: [Ashgrove, Bellweather, Corvane, Dunmarrow, Eskerly, Fennimore, Garrowby, Halvermann, Ilverton, Jessamy, Korrigan, Lindqvar, Marchbank, Norrowdale, Ostrander, Pellingham]
