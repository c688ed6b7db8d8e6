"The plan is valid, and has 2 to 5 stages of which the first is small":
  "План корректен, в нём от 2 до 5 этапов, и вес на первом невелик"
"Stages in the plan: {found}. The task asks for 2 to 5.":
  "Этапов в плане: {found}. По условию нужно от 2 до 5."
"The observation times total {found} s, and may total 30.":
  "Суммарное время наблюдения — {found} с, а допустимо не больше 30."
"It promotes the good release":
  "План принимает хороший релиз"
"It rolls back the failing release at once":
  "План сразу откатывает релиз с ошибками"
"It rolls back the slow release at once":
  "План сразу откатывает медленный релиз"
"The v2 of {1} passed stage 1 with {2}% errors and a p95 of {3} ms, and got to {4}%.":
  "Версия v2 сервиса {1} прошла этап 1 с {2}% ошибок и p95 {3} мс и дошла до {4}% трафика."
"The lab is too busy for the good release to answer as fast as it should. Check again.":
  "Стенд перегружен, и хороший релиз отвечает медленнее, чем должен. Повторите проверку."
"The v2 of {1} passed stage 1 with {2}% errors and a p95 of {3} ms, and was promoted.":
  "Версия v2 сервиса {1} прошла этап 1 с {2}% ошибок и p95 {3} мс и в итоге была принята."
"The plan could not be run: {1}":
  "Не удалось выполнить план: {1}"
"The rehearsal had too little traffic: {1}.":
  "Для репетиции не хватило трафика: {1}."
"The good release was rolled back at {1}%: {2}.":
  "Хороший релиз откатился на {1}% трафика: {2}."
