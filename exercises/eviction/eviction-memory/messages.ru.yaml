"`threshold.txt` has the kubelet's threshold":
  "В `threshold.txt` указан порог kubelet"
"Threshold":
  "Порог"
"`container.txt` names the container that was above its request":
  "В `container.txt` указан контейнер, превысивший свой запрос"
"Container":
  "Контейнер"
"The container requests at least the memory that it uses, and at most 400Mi":
  "Контейнер запрашивает не меньше памяти, чем потребляет, и не больше 400Mi"
"The memory request of the container is {found}. It must be at least what `kubectl top pods --containers` shows, and at most 400Mi.":
  "Запрос памяти контейнера: {found}. Он должен быть не меньше, чем показывает `kubectl top pods --containers`, и не больше 400Mi."
"The Pod of the Deployment keeps running":
  "Deployment работает стабильно"
"The environment variables in `recommender` are unchanged":
  "Переменные окружения в `recommender` не изменены"
"Read the `Message` in the description of the evicted Pod.":
  "Прочитайте `Message` в описании вытесненного пода."
