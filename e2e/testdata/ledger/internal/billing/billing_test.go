package billing

import (
	"testing"

	"github.com/stretchr/testify/mock"
	"github.com/stretchr/testify/require"
)

type wallet struct{ mock.Mock }

func (w *wallet) Withdraw(name string, cents int) error { return w.Called(name, cents).Error(0) }

func TestCharge(t *testing.T) {
	w := &wallet{}
	w.On("Withdraw", "savings", 1500).Return(nil)
	require.NoError(t, Charge(w, "savings", 3))
	w.AssertExpectations(t)
}
