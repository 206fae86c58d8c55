name: gamenotes
channels:
  - conda-forge
  - nodefaults
dependencies:
  - go-cgo=1.26
  - jupyterlab>=4
  - nbconvert
  - papermill
  - anywidget
