"`drain.txt` holds the budget's refusal":
  "В `drain.txt` записан отказ из-за бюджета"
"drain.txt does not say that an eviction was refused. kubectl writes that to standard error.":
  "В drain.txt нет сообщения об отказе в вытеснении. kubectl выводит его в стандартный поток ошибок."
"The budget is as it was":
  "Бюджет остался прежним"
"The kubelet has evicted a pod of `sessions`":
  "kubelet вытеснил один из подов `sessions`"
"No pod of `sessions` has been evicted for node pressure, or the evicted pods have been deleted.":
  "Ни один под `sessions` не был вытеснен из-за нехватки ресурсов узла, либо вытесненные поды уже удалены."
"`reason.txt` has the reason of its `DisruptionTarget` condition":
  "В `reason.txt` указана причина из его состояния `DisruptionTarget`"
"Reason":
  "Причина"
"`worker-1` is not cordoned":
  "Узел `worker-1` открыт для планирования"
"Node worker-1 is still cordoned.":
  "Узел worker-1 по-прежнему закрыт для планирования (cordon)."
"Both replicas run again":
  "Обе реплики снова работают"
"Is the node still under pressure?":
  "Может быть, узлу всё ещё не хватает ресурсов?"
