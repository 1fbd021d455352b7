"""The die, the board and the notation that Cublino Pur and Cublino Contra share."""
