"`why.txt` holds an eviction message":
  "В `why.txt` записано сообщение о вытеснении"
"why.txt does not hold the message of an evicted pod.":
  "В why.txt нет сообщения вытесненного пода."
"The pods that were not evicted are still there":
  "Поды, которые не были вытеснены, остались на месте"
"Failed Job pods left: {found} of 2. Their logs cannot be brought back, so reset the lab.":
  "Осталось подов упавших Job: {found} из 2. Их логи уже не вернуть, поэтому сбросьте стенд."
"Pod `backup` had finished well, and has been deleted. Reset the lab.":
  "Под `backup` завершился успешно, но был удалён. Сбросьте стенд."
"`resizer` keeps running":
  "`resizer` продолжает работать"
"No evicted pod is left":
  "Вытесненных подов не осталось"
"Evicted pods left: {found}. Their STATUS may say something else, and `.status.reason` does not.":
  "Осталось вытесненных подов: {found}. В столбце STATUS у них может стоять что-то другое, а вот `.status.reason` не обманет."
