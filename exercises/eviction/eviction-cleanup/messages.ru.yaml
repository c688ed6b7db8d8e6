"`why.txt` contains an eviction message":
  "В `why.txt` записано сообщение о вытеснении"
"why.txt does not contain the complete message of an evicted Pod.":
  "В why.txt нет полного сообщения вытесненного пода."
"The Jobs, their Pods and the completed Pod are still there":
  "Job, их поды и успешно завершённый под остались на месте"
"Pods of failed Jobs that are left: {found} of 2. Their logs cannot be restored, so reset the lab.":
  "Осталось подов упавших Job: {found} из 2. Их логи уже не вернуть, поэтому сбросьте стенд."
"`resizer` is unchanged, and its running Pods were not deleted":
  "`resizer` не изменился, и его работающие поды не были удалены"
"Running Pods of `resizer` that are left from the start: {found} of 2. They were not evicted, and had to stay. Reset the lab.":
  "Осталось исходных работающих подов `resizer`: {found} из 2. Они не были вытеснены и должны были остаться. Сбросьте стенд."
"No evicted Pod is left":
  "Вытесненных подов не осталось"
"Evicted Pods that are left: {found}. Find them by `.status.reason`, because the STATUS column can show something else.":
  "Осталось вытесненных подов: {found}. В столбце STATUS у них может стоять что-то другое, а вот `.status.reason` не обманет."
"Pods of failed Jobs whose labels have changed: {found}. They must stay as they are.":
  "Число Pod неудавшихся Job с изменёнными метками: {found}. Эти Pod должны остаться без изменений."
