"`drain.txt` shows that the budget refused an eviction":
  "В `drain.txt` записан отказ из-за бюджета"
"drain.txt does not say that an eviction was refused. kubectl writes that message to standard error.":
  "В drain.txt нет сообщения об отказе в вытеснении. kubectl выводит его в стандартный поток ошибок."
"The PodDisruptionBudget and the Deployment are unchanged":
  "PodDisruptionBudget и Deployment не изменились"
"The kubelet has evicted a Pod of `sessions`":
  "kubelet вытеснил один из подов `sessions`"
"The namespace has no Pod of `sessions` that the kubelet evicted for node pressure. Fill the disk, wait, and keep the evicted Pods.":
  "В пространстве имён нет пода `sessions`, который kubelet вытеснил из-за нехватки ресурсов узла. Заполните диск, подождите и не удаляйте вытесненные поды."
"`reason.txt` has the reason of its `DisruptionTarget` condition":
  "В `reason.txt` указана причина из его состояния `DisruptionTarget`"
"Reason":
  "Причина"
"`worker-1` is not cordoned":
  "Узел `worker-1` открыт для планирования"
"Node worker-1 is still cordoned.":
  "Узел worker-1 по-прежнему закрыт для планирования (cordon)."
"The node has no disk pressure, and both replicas run again":
  "На узле нет нехватки места на диске, и обе реплики снова работают"
"Node worker-1 still has disk pressure. Is the file that filled its disk still there?":
  "Узлу worker-1 по-прежнему не хватает места на диске. Может быть, файл, заполнивший диск, ещё не удалён?"
"Ready Pods of `sessions`: {found}. The task asks for 2.":
  "Подов `sessions` в состоянии Ready: {found}. По условию нужно 2."
"Read the condition in a Pod that the kubelet evicted. Look with: `kubectl -n shop get pods --field-selector=status.phase=Failed -o yaml`":
  "Посмотрите это состояние у пода, который вытеснил kubelet. Команда: `kubectl -n shop get pods --field-selector=status.phase=Failed -o yaml`"
"The file /var/tmp/ballast is still on worker-1, with {found} bytes. Delete it.":
  "На worker-1 остался файл /var/tmp/ballast, его размер в байтах: {found}. Удалите его."
