"`thumbnails` does the same work, and its other volume is as it was":
  "`thumbnails` выполняет прежнюю работу, а его второй том не изменился"
"The environment of `thumbnails` has been changed.":
  "Переменные окружения `thumbnails` изменены."
"The volume that it fills has a limit that fits the rule":
  "Лимит тома, который он заполняет, соответствует правилу"
"The volume that the eviction names is limited to {found}, which does not fit the team's rule. Mind that M is less than Mi.":
  "Лимит тома, названного в сообщении о вытеснении: {found}. Это не соответствует правилу команды. Учтите, что M меньше, чем Mi."
"Its pod stays up":
  "Его под работает стабильно"
"`invoices` does the same work":
  "`invoices` выполняет прежнюю работу"
"The environment of `invoices` has been changed.":
  "Переменные окружения `invoices` изменены."
"Its limit fits the rule":
  "Его лимит соответствует правилу"
"The limit that the eviction names is {found}, which does not fit the team's rule. Mind that M is less than Mi.":
  "Лимит, названный в сообщении о вытеснении: {found}. Это не соответствует правилу команды. Учтите, что M меньше, чем Mi."
"Its request covers what it writes":
  "Его запрос покрывает объём записываемых данных"
"Mind that M is less than Mi.":
  "Учтите, что M меньше, чем Mi."
