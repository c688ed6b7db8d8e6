"The plan is valid, and has 2 to 5 short stages that begin with a small weight":
  "План корректен, в нём от 2 до 5 коротких этапов, и вес на первом невелик"
"Stages in the plan: {found}. The task asks for 2 to 5.":
  "Этапов в плане: {found}. По условию нужно от 2 до 5."
"The observation times add up to {found} seconds. The task allows at most 30.":
  "Суммарное время наблюдения — {found} с, а допустимо не больше 30."
"It promotes the good release":
  "План принимает хороший релиз"
"A stage allows a p95 of only {found} ms. The good release may need up to 200 ms, and would then be rolled back.":
  "Один из этапов допускает p95 не выше {found} мс. Хорошему релизу может понадобиться до 200 мс, и тогда он будет откачен."
"It rolls back the failing release in the first stage":
  "План откатывает релиз с ошибками на первом этапе"
"The first stage allows {found}% errors. That is not below the error rate of the failing release, so it is stopped only by chance.":
  "Первый этап допускает {found}% ошибок. Это не ниже доли ошибок плохого релиза, поэтому он будет остановлен лишь случайно."
"It rolls back the slow release in the first stage":
  "План откатывает медленный релиз на первом этапе"
"The first stage allows a p95 of {found} ms. The slow release is faster than that, unless the lab is busy.":
  "Первый этап допускает p95 до {found} мс. Если стенд не перегружен, медленный релиз отвечает быстрее."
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
"To see the numbers, run `canary run --service checkout`.":
  "Чтобы увидеть цифры, выполните `canary run --service checkout`."
"To see the numbers, run `canary run --service checkout-errors`.":
  "Чтобы увидеть цифры, выполните `canary run --service checkout-errors`."
"To see the numbers, run `canary run --service checkout-slow`.":
  "Чтобы увидеть цифры, выполните `canary run --service checkout-slow`."
