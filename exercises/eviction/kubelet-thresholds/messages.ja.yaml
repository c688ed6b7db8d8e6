"`kubelet-config.yaml` keeps the settings that it had":
  "`kubelet-config.yaml`に既存の設定が残っている"
"The hard threshold for memory is ${{ hard }}Mi":
  "メモリのハードしきい値が${{ hard }}Miである"
"The threshold is the number `{found}`. The kubelet reads a threshold as text. Give it a unit, or put it in quotes.":
  "しきい値が数値の`{found}`になっています。kubeletはしきい値を文字列として読み取ります。単位を付けるか、引用符で囲んでください。"
"The other hard thresholds keep their default values":
  "ほかのデフォルトのしきい値が有効なままである"
"When you set one hard threshold, the kubelet stops using the defaults of all the others.":
  "ハードしきい値を1つでも設定すると、ほかのデフォルト値はすべて失われます。"
"The file has `{found}`. The kubelet needs true or false in `mergeDefaultEvictionSettings`, with no quotes.":
  "ファイルの値は`{found}`です。`mergeDefaultEvictionSettings`には、引用符なしのtrueかfalseを指定しないとkubeletが受け付けません。"
"`evictionHard` has a signal that the task does not name: {found}.":
  "`evictionHard`に、課題にないシグナルがあります: {found}。"
"The soft threshold is ${{ soft }}% for ${{ seconds }} seconds":
  "ソフトしきい値が${{ soft }}%で、継続時間が${{ seconds }}秒である"
"`evictionSoft` has {found} signals. The task asks for one.":
  "`evictionSoft`にシグナルが{found}個あります。課題で求められているのは1つです。"
"`evictionSoftGracePeriod` has {found} signals. The task asks for one.":
  "`evictionSoftGracePeriod`にシグナルが{found}個あります。課題で求められているのは1つです。"
"An evicted Pod gets up to ${{ grace }} seconds to stop":
  "退避されるPodに、停止まで最大${{ grace }}秒が与えられる"
"The file has `{found}`. The kubelet needs a whole number in `evictionMaxPodGracePeriod`, with no quotes.":
  "ファイルの値は`{found}`です。`evictionMaxPodGracePeriod`には、引用符なしの整数を指定しないとkubeletが受け付けません。"
"Memory is reserved for the operating system and for the kubelet":
  "OS用とkubelet用にメモリが予約されている"
"A reserved amount is the number `{found}`. The kubelet reads a reserved amount as text. Give it a unit, or put it in quotes.":
  "予約量が数値の`{found}`になっています。kubeletは予約量を文字列として読み取ります。単位を付けるか、引用符で囲んでください。"
"`allocatable.txt` has the memory that is left for Pods":
  "`allocatable.txt`に、Pod用に残るメモリの量が書かれている"
"Subtract three amounts from the memory of the node.":
  "Podに割り当てられない分は3つあります。"
"Allocatable, in Mi":
  "割り当て可能量(Mi)"
