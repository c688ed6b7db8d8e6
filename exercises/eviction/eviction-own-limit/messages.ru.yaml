"In `thumbnails`, only the limit of the full volume and the resources have changed":
  "В `thumbnails` изменены только лимит переполненного тома и ресурсы"
"The limit of the full volume follows the team's rule":
  "Лимит тома, который он заполняет, соответствует правилу"
"The limit is {found}. The team's rule asks for at least 25% more than the application writes. Note that 1M is less than 1Mi.":
  "Лимит: {found}. По правилу команды он должен превышать объём записываемых данных как минимум на 25%. Учтите, что 1M меньше, чем 1Mi."
"The limit is {found}. The team's rule allows at most 200Mi.":
  "Лимит: {found}. Правило команды допускает не больше 200Mi."
"The container now has an `ephemeral-storage` limit of {found}. That limit also counts the volume, so it must follow the team's rule too.":
  "У контейнера появился лимит `ephemeral-storage`: {found}. В нём учитывается и том, поэтому он тоже должен соответствовать правилу команды."
"The Pod of `thumbnails` keeps running":
  "Под `thumbnails` работает стабильно"
"In `invoices`, only the resources have changed":
  "В `invoices` изменены только ресурсы"
"Its storage limit follows the team's rule":
  "Его лимит соответствует правилу"
"Its storage request is at least what it writes":
  "Его запрос покрывает объём записываемых данных"
"The request is {found}, which is less than the application writes. Note that 1M is less than 1Mi.":
  "Запрос: {found}. Это меньше, чем записывает приложение. Учтите, что 1M меньше, чем 1Mi."
"The Pod of `invoices` keeps running":
  "Под `invoices` работает стабильно"
