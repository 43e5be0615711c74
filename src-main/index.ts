import { openWindow } from './desktop/window'

void openWindow()
