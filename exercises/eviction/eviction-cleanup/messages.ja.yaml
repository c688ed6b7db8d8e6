"`why.txt` contains an eviction message":
  "`why.txt`に退避メッセージが保存されている"
"why.txt does not contain the complete message of an evicted Pod.":
  "why.txtに、退避されたPodのメッセージの全文がありません。"
"The Jobs, their Pods and the completed Pod are still there":
  "Job、そのPod、正常に完了したPodが残っている"
"Pods of failed Jobs that are left: {found} of 2. Their logs cannot be restored, so reset the lab.":
  "失敗したJobのPodは、2個のうち残りが{found}個です。ログは復元できないため、ラボをリセットしてください。"
"`resizer` is unchanged, and its running Pods were not deleted":
  "`resizer`が変更されておらず、実行中のPodも削除されていない"
"Running Pods of `resizer` that are left from the start: {found} of 2. They were not evicted, and had to stay. Reset the lab.":
  "最初から実行されていた`resizer`のPodは、2個のうち残りが{found}個です。これらは退避されていないため、残す必要がありました。ラボをリセットしてください。"
"No evicted Pod is left":
  "退避されたPodが残っていない"
"Evicted Pods that are left: {found}. Find them by `.status.reason`, because the STATUS column can show something else.":
  "退避されたPodが{found}個残っています。STATUSには別の表示が出ることがありますが、`.status.reason`なら確実です。"
"Pods of failed Jobs whose labels have changed: {found}. They must stay as they are.":
  "失敗したJobのPodのうち、{found}個のラベルが変更されています。これらのPodは変更しないでください。"
